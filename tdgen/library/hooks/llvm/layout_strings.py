"""The grammar of LLVM's data layout strings, such as `e-p:64:64-i64:64-n32:64`."""

import re


def _check_layout_string(text: str) -> None:
    """Raises ValueError, in LLVM's words, at the first fault."""
    names: set[str] = set()
    for spec in text.split("-") if text else ():
        if not spec:
            raise ValueError("empty specification is not allowed")
        letter, fields = spec[0], spec[1:].split(":")
        if spec.startswith("ni"):
            _require_form(spec[2:3] == ":", "ni:<address space>[:<address space>]...")
            if not all(map(_address_space, fields[1:])):
                raise ValueError("address space 0 cannot be non-integral")
        elif letter == "p":
            _check_pointer(fields, names)
        elif letter in "aifv":
            _check_type(letter, fields)
        else:
            _check_setting(letter, spec[1:])


def _require_form(holds: object, form: str) -> None:
    if not holds:
        raise ValueError(f'malformed specification, must be of the form "{form}"')


def _number(text: str, name: str, bits: int, least: int = 0) -> int:
    if not text:
        raise ValueError(f"{name} component cannot be empty")
    digits = re.fullmatch("0*([0-9]{1,9})", text)
    if not (digits and least <= int(digits[1]) < 1 << bits):
        raise ValueError(f"{name} must be a {'non-zero ' * least}{bits}-bit integer")
    return int(digits[1])


def _address_space(text: str) -> int:
    return _number(text, "address space", 24)


def _size(text: str, name: str = "size") -> int:
    return _number(text, name, 24, least=1)


def _alignment(text: str, name: str, may_be_zero: bool = False) -> int:
    bits = _number(text, f"{name} alignment", 16)
    if not (bits or may_be_zero):
        raise ValueError(f"{name} alignment must be non-zero")
    if bits % 8 or bits.bit_count() > 1:
        raise ValueError(
            f"{name} alignment must be a power of two times the byte width"
        )
    return bits


def _check_preferred(abi: int, rest: list[str]) -> None:
    if rest and _alignment(rest[0], "preferred") < abi:
        raise ValueError("preferred alignment cannot be less than the ABI alignment")


def _check_type(letter: str, fields: list[str]) -> None:
    is_aggregate = letter == "a"
    form = "a" if is_aggregate else f"{letter}<size>"
    _require_form(len(fields) in (2, 3), f"{form}:<abi>[:<pref>]")
    if is_aggregate and fields[0].strip("0"):
        raise ValueError("size must be zero")
    size = 0 if is_aggregate else _size(fields[0])
    abi = _alignment(fields[1], "ABI", may_be_zero=is_aggregate)
    if (letter, size) == ("i", 8) and abi != 8:
        raise ValueError("i8 must be 8-bit aligned")
    _check_preferred(abi, fields[2:])


def _check_pointer(fields: list[str], names: set[str]) -> None:
    """The first field has flags, an address space and its name: `ue1(global)`."""
    _require_form(3 <= len(fields) <= 5, "p[<n>]:<size>:<abi>[:<pref>[:<idx>]]")
    rest = fields[0].lstrip("eu")
    if rest[:1].isalpha() and rest[0].isascii():
        raise ValueError(f"'{rest[0]}' is not a valid pointer specification flag")
    digits, is_named, name = rest.partition("(")
    space = _address_space(digits) if digits else 0
    if is_named and not (name.endswith(")") and len(name) > 1):
        raise ValueError("Expected `( address space name )`")
    if name in ("P)", "G)", "A)"):
        raise ValueError(
            "Cannot use predefined address space names P/G/A in data layout"
        )
    if rest != fields[0] and not space:
        raise ValueError("address space 0 cannot be unstable or have external state")
    if name and name in names:
        raise ValueError(f"address space name `{name[:-1]}` already used")
    names.add(name)
    size = _size(fields[1], "pointer size")
    _check_preferred(_alignment(fields[2], "ABI"), fields[3:])
    if fields[4:] and _size(fields[4], "index size") > size:
        raise ValueError("index size cannot be larger than the pointer size")


def _check_setting(letter: str, rest: str) -> None:
    match letter:
        case "e" | "E" if rest:
            raise ValueError("malformed specification, must be just 'e' or 'E'")
        case "e" | "E" | "s":
            pass
        case "n":
            for width in rest.split(":"):
                _size(width)
        case "S":
            _require_form(rest, "S<size>")
            _alignment(rest, "stack natural")
        case "F":
            _require_form(rest, "F<type><abi>")
            if rest[0] not in "in":
                raise ValueError(f"unknown function pointer alignment type '{rest[0]}'")
            _alignment(rest[1:], "ABI")
        case "P" | "A" | "G":
            _require_form(rest, f"{letter}<address space>")
            _address_space(rest)
        case "m":
            _require_form(rest.startswith(":") and rest[1:], "m:<mangling>")
            if not re.fullmatch(":[elomwxa]", rest):
                raise ValueError("unknown mangling mode")
        case _:
            raise ValueError(f"unknown specifier '{letter}'")
