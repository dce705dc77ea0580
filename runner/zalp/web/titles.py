"""A sheet for a judge who has seen no YAML."""

from zalp.report.blocks import Cite, Page
from zalp.report.rendering.phrasebook import Phrasebook
from zalp.report.wording.citing import merged
from zalp.report.wording.names import rule_name
from zalp.rules.ruleset import Ruleset


def with_titles(page: Page, rules: Ruleset, phrases: Phrasebook) -> Page:
    """Its working cites rules by their titles, in place of their ids."""

    def titled(cite: Cite) -> Cite:
        if cite.id in rules.readings:
            return cite._replace(id=phrases.word("basis", cite.basis), source="")
        return cite._replace(id=rule_name(phrases, rules, cite.id)) if cite.id in rules.sources else cite

    blocks = [
        block._replace(items=[row._replace(cites=merged(map(titled, row.cites))) for row in block.items])
        if block.kind == "working"
        else block
        for block in page.blocks
    ]
    return page._replace(blocks=blocks)
