"""XML from strangers: parsed with no outside entities, and none that multiply."""

from collections.abc import Callable
from xml.parsers import expat

from punchboard.core.findings import Fault, Place

# Adobe Illustrator names its namespaces and styles with short entities, so those are let through.
_LONGEST_ENTITY = 500
_MOST_EXPANDED = 10_000_000


def parse_xml(
    data: bytes,
    place: Place,
    start: Callable[[str, dict[str, str]], object],
    end: Callable[[str], object],
    text: Callable[[str], object],
) -> None:
    """Call the handlers in document order. Names keep their prefixes. Raises `ExpatError`."""

    def declared(name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        if (
            is_parameter
            or value is None
            or "&" in value
            or "<" in value
            or len(value) > _LONGEST_ENTITY
            or len(value) * references > _MOST_EXPANDED
        ):
            message = f"the XML entity '{name}' is past the limit: only short, plain ones are read"
            raise Fault(
                "limit", message, place, "save the file again from the program that made it"
            )

    references = data.count(b"&")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.specified_attributes = True
    parser.EntityDeclHandler = declared
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text
    try:
        parser.Parse(data, True)
    except (LookupError, ValueError) as error:  # An encoding that expat does not have.
        raise expat.ExpatError(str(error)) from None
