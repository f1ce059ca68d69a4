"""The report as one HTML page that needs no other file."""

from ..finding import Report
from ..suppression import HEADER
from .controls import printable
from .quotes import ANTECEDENT, PRONOUN, quote_rows
from .summary import closing_count, skipped_groups


def render_html(report: Report) -> str:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "templates"),
        autoescape=True,
        finalize=lambda value: printable(str(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template("page.html").render(
        report=report,
        count=closing_count(report),
        skipped=skipped_groups(report),
        quote_rows=quote_rows,
        classes={PRONOUN: "pronoun", ANTECEDENT: "antecedent"},
        suppression_header=HEADER,
    )
