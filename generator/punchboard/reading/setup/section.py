"""The `setup` section: steps in order, each seeing what the earlier ones laid out."""

from punchboard.core.findings import Fault, Place
from punchboard.core.wording import titled
from punchboard.model.owners import filled_in, own_choices, with_owners
from punchboard.model.setup import PLAYERS, Step
from punchboard.reading.context import Context
from punchboard.reading.forms import EXPRESSION, TEXT, Form, mapping
from punchboard.reading.nodes import MapNode, Node, ScalarNode, value_of
from punchboard.reading.rules import applies
from punchboard.reading.setup.keys import STEP, is_only_words
from punchboard.reading.setup.step import PER_SEAT, StepReader
from punchboard.reading.setup.supplies import Supplies


def _read_step(
    key: str, node: Node, place: Place, context: Context, supplies: Supplies
) -> Step | None:
    if isinstance(node, ScalarNode) and not node.is_null:
        return Step(key, titled(key), place, TEXT.read(node, context))
    keys = mapping(node)
    when = keys.entries.get("when")
    by_seat = when is not None and EXPRESSION.read(when, context).names & PER_SEAT
    if not by_seat and not applies(keys, context):
        return None
    given = STEP.read(keys, context)
    given.record_assumed(key, context)
    name = given.get("name", titled(key))
    step = Step(key, name, place, given.get("text", ""), given.get("hint", ""))
    if is_only_words(given):
        return step._replace(text=step.text or name)
    if any(key in STEP.keys and key not in given for key in keys.entries):
        return None  # A key's fault has been reported; guessing its meaning would add false ones.
    step = StepReader(step, given, context, supplies).read()
    return step if step.draws else None


def _read_setup(node: Node, context: Context) -> dict[str, Step]:
    section, supplies, steps = mapping(node), Supplies(context), {}
    for key, entry in section.entries.items():
        step = None
        try:
            step = _read_step(key, entry, section.places[key], context, supplies)
        except Fault as fault:
            context.findings.add(fault.at(section.places[key]).finding)
        if step:
            steps[key] = step
            supplies.add(step)
        elif isinstance(entry, MapNode):
            to = value_of(entry.entries["to"]) if "to" in entry.entries else PLAYERS
            supplies.leave_out([key, *map(str, to if isinstance(to, tuple) else (to,))])
    return with_owners(steps, filled_in(own_choices(steps.values()), {}))


SETUP = Form(
    _read_setup,
    {
        "type": ["object", "null"],
        "additionalProperties": {"anyOf": [{"type": "string"}, STEP.schema]},
    },
)
