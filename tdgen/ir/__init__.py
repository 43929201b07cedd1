"""The runtime that hosts generated dialects. It needs only the standard library."""

from typing import TYPE_CHECKING

from . import graph as graph  # isort: skip
from . import builders as builders
from . import codecs as codecs
from . import traits as traits
from .builtin import ModuleOp as ModuleOp
from .builtin import UnrealizedConversionCastOp as UnrealizedConversionCastOp
from .codecs import AttributeLike as AttributeLike
from .codecs import SymbolLike as SymbolLike
from .data import *
from .declarations import *
from .declarations import fields as fields
from .deferred import defer_exports
from .errors import AccessError as AccessError
from .errors import IRError as IRError
from .errors import ParseError as ParseError
from .errors import RewriteError as RewriteError
from .errors import UncheckedError as UncheckedError
from .errors import Undecided as Undecided
from .errors import VerifyError as VerifyError
from .format import FORMAT as FORMAT
from .format import require_format as require_format
from .graph import *
from .interfaces import *
from .text.printing.attribute_printer import AttributePrinter as AttributePrinter
from .text.printing.printer import Printer as Printer
from .text.printing.printer import to_text as to_text
from .typedefs import *

# Building IR needs none of these, and they would be a third of the import time.
if TYPE_CHECKING:
    from . import cpp as cpp
    from . import syntax as syntax
    from .interfaces.function_syntax import *
    from .reading import parse as parse
    from .reading import parse_attribute as parse_attribute
    from .reading import parse_type as parse_type
    from .rewriting import *
    from .text.parsing.attribute_parser import AttributeParser as AttributeParser
    from .text.parsing.parser import Parser as Parser
    from .text.parsing.unresolved import RegionArgument as RegionArgument
    from .text.parsing.unresolved import UnresolvedOperand as UnresolvedOperand
else:
    defer_exports(
        globals(),
        {
            "cpp": (),
            "syntax": (),
            "interfaces.function_syntax": (
                "FunctionSignature",
                "parse_function",
                "parse_function_signature",
                "print_function",
                "print_function_signature",
            ),
            "text.parsing.attribute_parser": ("AttributeParser",),
            "reading": ("parse", "parse_attribute", "parse_type"),
            "text.parsing.parser": ("Parser",),
            "text.parsing.unresolved": ("RegionArgument", "UnresolvedOperand"),
            "rewriting": (
                "Rewriter",
                "canonicalize",
                "constant_value",
                "is_trivially_dead",
            ),
        },
    )
