"""Cuts Noto down to the files in this folder.

Needs fonttools, and Debian's fonts-noto-core and fonts-noto-cjk.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SYSTEM = Path('/usr/share/fonts')


def between(*ranges):
    return {code for first, last in ranges for code in range(first, last + 1)}


def letters_of(encoding, first_lead, last_lead):
    """The letters that a two-byte national standard has under these lead bytes."""
    pairs = (bytes([a, b]) for a in range(first_lead, last_lead + 1) for b in range(0x40, 0xFF))
    return {ord(letter) for pair in pairs for letter in pair.decode(encoding, 'ignore')}


def cut(source, name, letters, features, number=-1):
    font = TTFont(SYSTEM / source, fontNumber=number, recalcTimestamp=False)
    options = subset.Options(layout_features=features, hinting=False, name_IDs=['*'])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    font.flavor = 'woff'
    font.save(Path(__file__).with_name(f'{name}.woff'))


EUROPEAN = between((0x20, 0x52F), (0x1E00, 0x1EFF), (0x2000, 0x22FF), (0x25A0, 0x25FF), (0xFFFD, 0xFFFD))
for face in ['Regular', 'Bold', 'Italic', 'BoldItalic']:
    cut(f'truetype/noto/NotoSans-{face}.ttf', f'NotoSans-{face}', EUROPEAN, ['kern', 'mark'])

cut('truetype/noto/NotoSansHebrew-Regular.ttf', 'NotoSansHebrew', between((0x590, 0x5FF)), ['mark'])

EAST_ASIAN = (
    letters_of('gb2312', 0xA1, 0xF7)
    | letters_of('big5', 0xA1, 0xC6)
    | letters_of('euc_jp', 0xA1, 0xF4)
    | letters_of('euc_kr', 0xA1, 0xC8)
    | between((0x2190, 0x22FF), (0x2713, 0x2713), (0x3000, 0x30FF), (0xFF00, 0xFFEF))
)
# The third font of the collection has the Simplified Chinese forms.
cut('opentype/noto/NotoSansCJK-Regular.ttc', 'NotoSansCJK', EAST_ASIAN, [], 2)
