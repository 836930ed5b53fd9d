"""A formula as SMT-LIB text, which z3 reads a hundred times faster than it builds terms.

There are two spellings. As bits, z3 searches arrangements quickly. As whole numbers, it sees at
once that nine pieces do not go into eight places, which as bits could take for ever.
"""

from collections.abc import Iterable

from punchboard.rules.setup.solver.formula import TRUE, Fact, Formula, Inequality, Part


def bit_names(variable: int, most: int) -> list[str]:
    """The bits of a number, lowest first."""
    return [f"v{variable}"] if most == 1 else [f"v{variable}_{n}" for n in range(most.bit_length())]


def _chosen(formula: Formula, rules: Iterable[str]) -> list[Part]:
    return [formula.parts[name] for name in ("", *rules) if name in formula.parts]


def _bit(fact: Fact) -> str:
    return f"v{fact}" if fact > 0 else f"(not v{-fact})"


def as_bits(formula: Formula, rules: Iterable[str]) -> str:
    lines = []

    def weighed(inequality: Inequality) -> str:
        least, weights, bits = inequality.least, [], []
        for factor, variable in inequality.terms:
            for power, name in enumerate(bit_names(variable, formula.most[variable])):
                weights.append(abs(factor) << power)
                bits.append(name if factor > 0 else f"(not {name})")
                least += 0 if factor > 0 else weights[-1]
        if least <= min(weights):
            test = f"(or false {' '.join(bits)})"
        elif max(weights) > 1:
            test = f"((_ pbge {least} {' '.join(map(str, weights))}) {' '.join(bits)})"
        elif least == len(bits):
            test = f"(and {' '.join(bits)})"
        else:
            test = f"((_ at-least {least}) {' '.join(bits)})"
        return test if inequality.when == TRUE else f"(or {_bit(-inequality.when)} {test})"

    for variable, most in enumerate(formula.most[1:], 1):
        lines += [f"(declare-const {name} Bool)" for name in bit_names(variable, most)]
        if most & (most + 1):
            lines.append(f"(assert {weighed(Inequality(((-1, variable),), -most))})")
    lines.append("(assert v1)")
    for part in _chosen(formula, rules):
        lines += [f"(assert (or false {' '.join(map(_bit, clause))}))" for clause in part.clauses]
        lines += [f"(assert {weighed(inequality)})" for inequality in part.inequalities]
    return "\n".join(lines)


def _whole(number: int) -> str:
    return str(number) if number >= 0 else f"(- {-number})"


def _test(fact: Fact) -> str:
    return f"(>= v{fact} 1)" if fact > 0 else f"(<= v{-fact} 0)"


def as_numbers(formula: Formula, rules: Iterable[str]) -> str:
    def summed(inequality: Inequality) -> str:
        terms, least = list(inequality.terms), inequality.least
        if inequality.when != TRUE:
            # Where `when` fails, this term alone makes up whatever is lacking.
            slack = least - formula.extremes(terms)[0]
            terms.append((-slack if inequality.when > 0 else slack, abs(inequality.when)))
            least -= slack if inequality.when > 0 else 0
        products = " ".join(f"(* {_whole(factor)} v{variable})" for factor, variable in terms)
        return f"(assert (>= (+ 0 0 {products}) {_whole(least)}))"

    lines = [
        f"(declare-const v{variable} Int)(assert (<= 0 v{variable} {most}))"
        for variable, most in enumerate(formula.most[1:], 1)
    ]
    lines.append("(assert (= v1 1))")
    for part in _chosen(formula, rules):
        lines += [f"(assert (or false {' '.join(map(_test, clause))}))" for clause in part.clauses]
        lines += map(summed, (*part.inequalities, *part.hints))
    return "\n".join(lines)
