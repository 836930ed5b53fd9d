"""What every stage needs: findings, lengths, colours, limits and the expression sandbox."""
