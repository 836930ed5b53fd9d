"""The setup engine: prove that a setup works, deal one, and judge one."""
