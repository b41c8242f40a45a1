"""Which adjectives belong to which noun."""

from dataclasses import dataclass, field

from camreid.description.vocabulary import Role, Word

_NOUNS = Role.ITEM, Role.OTHER, Role.PERSON
_COLOURING = Role.COLOUR, Role.SHADE
_JOINING = Role.AND, Role.COMMA
_SKIN_COLOURS = "black", "white", "brown", "dark", "light", "beige", "olive"
_ADJECTIVES = *_COLOURING, Role.LENGTH, Role.SLEEVES, Role.UNKNOWN
_DETAILS = "detail", "stripes"
_CUT = Role.LENGTH, Role.SLEEVES
_JEANS = Word("", Role.ITEM, "jeans")
_CLOTHES, _TOP = Word("", Role.ITEM, "clothes"), Word("", Role.ITEM, "top")


@dataclass
class Phrase:
    noun: Word | None
    adjectives: list[Word] = field(default_factory=list)
    stance: Role | None = None  # NOT, DOUBT or CARRYING
    denied: list[Word] = field(default_factory=list)  # adjectives, as in "the coat was not red"

    @property
    def text(self) -> str:
        words = [*self.adjectives, *filter(None, [self.noun])]
        return " ".join(word.text for word in words if word.role != Role.COMMA).strip()

    def is_a(self, role: Role) -> bool:
        return self.noun is not None and self.noun.role == role


def phrases_of(words: list[Word]) -> list[Phrase]:
    grouper = _Grouper()
    for at, word in enumerate(words):
        grouper.take(word, words[at + 1 :])
    grouper.take(Word("", Role.BREAK, "."), [])
    return grouper.phrases


def _has_colour(words: list[Word]) -> bool:
    return any(word.role in _COLOURING for word in words)


class _Grouper:
    """Adjectives wait for a noun. Those that meet none go to the noun before them, if it is near enough."""

    def __init__(self) -> None:
        self.phrases: list[Phrase] = []
        self._waiting: list[Word] = []
        self._subject: Phrase | None = None  # the last noun of this sentence
        self._since: list[Role] = []  # what stands between it and the waiting adjectives
        self._stance: Role | None = None

    def take(self, word: Word, rest: list[Word]) -> None:
        if self._waiting and self._ends_adjectives(word, rest):
            self._settle()
        noun = next((each for each in rest if each.meaning not in _DETAILS and each.role not in _CUT), word)
        if word.meaning in _DETAILS and noun.role == Role.ITEM:
            word = Word(word.text, Role.FILLER, "style")  # as in "a blue print dress"
        if word.role == Role.ITEM and word.meaning.startswith("no "):
            word, self._stance = Word(word.text, Role.ITEM, word.meaning.removeprefix("no ")), Role.NOT
        is_answer = (
            self._since == [Role.IS] and not self._waiting and (not rest or rest[0].role in (Role.COMMA, Role.BREAK))
        )
        if word.role == Role.NOT and is_answer and self._subject:
            self._subject.stance = Role.NOT  # as in "hat: none"
        is_adjective = word.role in _ADJECTIVES or word.meaning in ("style", "matching")
        if word.role in _NOUNS:
            self._add_noun(word)
        elif is_adjective or (word.role in _JOINING and self._waiting):
            self._waiting.append(word)
        elif word.role != Role.FILLER:
            self._since.append(word.role)
        self._update_stance(word, rest)
        if word.meaning == ".":
            self._subject, self._since = None, []

    def _ends_adjectives(self, word: Word, rest: list[Word]) -> bool:
        last = self._waiting[-1]
        if word.role in _JOINING:
            is_noun = last.role == Role.UNKNOWN or last.meaning == "denim" or last.text == "sleeves"
            return is_noun or self._describes_skin()
        if word.text in ("a", "an", "the") or word.role in (Role.BREAK, Role.IS, Role.WEARING, Role.CARRYING):
            return True
        if word.role in (Role.NOT, Role.DOUBT):
            return True
        if word.role in _COLOURING and _has_colour(self._waiting):
            # Only a list that ends in "and" shares a noun: "red, white and blue coat", but not "white, blue coat".
            is_list = last.role != Role.COMMA or any(each.role == Role.AND for each in rest[:3])
            return last.role == Role.UNKNOWN or not is_list or (last.role == Role.COLOUR and self._describes_skin())
        if word.role == Role.ITEM:
            return last.role in _JOINING or self._is_noun_first(rest)
        return word.role == Role.OTHER and last.role in _JOINING

    def _describes_skin(self) -> bool:
        """As in "male, white" and "he is black"."""
        subject_is_person = self._subject.is_a(Role.PERSON) if self._subject else Role.IS in self._since
        is_alone = len(self._waiting) == 1 and self._waiting[0].meaning in _SKIN_COLOURS
        return subject_is_person and is_alone and self._since[-1:] in ([], [Role.COMMA], [Role.IS])

    def _is_noun_first(self, rest: list[Word]) -> bool:
        """As in "jacket red jeans blue"."""
        after = next((at for at, word in enumerate(rest) if word.role not in _COLOURING), len(rest))
        ends_there = after == len(rest) or rest[after].role in (Role.COMMA, Role.BREAK)
        return bool(after and ends_there and self._subject and not self._subject.adjectives and not self._since)

    def _add_noun(self, word: Word) -> None:
        before = self._subject if not self._waiting and not self._since else None
        if word.role == Role.PERSON and self._waiting and not _has_colour(self._waiting):
            self._settle()
        if before and before.noun and _are_one_noun(before.noun, word):
            meaning = (
                word.meaning if before.noun.meaning in ("top", "bottoms", "bag", "anyone") else before.noun.meaning
            )
            before.noun = Word(f"{before.noun.text} {word.text}", word.role, meaning)
            return
        if word.meaning == "stripes" and self._subject and self._subject.is_a(Role.ITEM) and self._waiting:
            self._subject.adjectives += [Word("and", Role.AND), *self._waiting]
        else:
            self._subject = Phrase(word, self._shared_colours(word) + self._waiting, self._stance)
            self.phrases.append(self._subject)
        self._waiting, self._since = [], []

    def _shared_colours(self, noun: Word) -> list[Word]:
        """As in "a dark jacket and trousers" and "a green top with matching trousers"."""
        if (
            noun.role != Role.ITEM
            or not self._subject
            or not self._subject.is_a(Role.ITEM)
            or _has_colour(self._waiting)
        ):
            return []
        colours = [word for word in self._subject.adjectives if word.role in _COLOURING]
        is_shade = self._since == [Role.AND] and [word.role for word in colours] == [Role.SHADE]
        is_shared = is_shade and noun.meaning in ("trousers", "shorts", "skirt", "bottoms")
        return colours if is_shared or any(word.meaning == "matching" for word in self._waiting) else []

    def _settle(self) -> None:
        words, subject = self._waiting, self._subject
        while words[-1].role in _JOINING:
            words.pop()
        links: list[Role] = [role for role in self._since if role != Role.NOT]
        is_plain = words[-1].role != Role.UNKNOWN
        is_linked = links in ([], [Role.IS], [Role.COMMA], [Role.WEARING]) or links[-1:] == [Role.IS]
        if self._describes_skin():
            self.phrases.append(Phrase(Word("", Role.PERSON), words))
        elif any(word.role == Role.SLEEVES for word in words):
            is_garment = words[-1].text != "sleeves" or Role.WEARING in links
            self.phrases.append(Phrase(_TOP if is_garment else None, words, self._stance))
        elif words[-1].meaning == "denim" and links[-1:] != [Role.IS]:
            self.phrases.append(Phrase(_JEANS, words, self._stance))
        elif is_plain and is_linked and subject and not subject.is_a(Role.PERSON) and self._may_follow(subject, links):
            (subject.denied if Role.NOT in self._since else subject.adjectives).extend(words)
        elif is_plain and _has_colour(words) and links[-1:] == [Role.WEARING]:
            self.phrases.append(Phrase(_CLOTHES, words, self._stance))
        else:
            self.phrases.append(Phrase(None, words, self._stance))
        if _has_colour(words) and Role.NOT in self._since and Role.IS in links:
            self._stance = None
        self._waiting, self._since = [], [*self._since, Role.UNKNOWN]

    def _may_follow(self, subject: Phrase, links: list[Role]) -> bool:
        """A pronoun, as in "a coat and he is black", may stand for the person."""
        is_open = subject.is_a(Role.ITEM) and not _has_colour(subject.adjectives) and Role.BREAK not in links
        return is_open or links == [Role.IS]

    def _update_stance(self, word: Word, rest: list[Word]) -> None:
        if word.role == Role.DOUBT or (word.role == Role.NOT and self._stance != Role.DOUBT):
            self._stance = word.role
        elif word.role == Role.CARRYING:
            self._stance = self._stance or word.role
        elif word.meaning == "." or (word.role == Role.WEARING and self._stance == Role.CARRYING):
            self._stance = None
        elif self._stance == Role.DOUBT:
            self._stance = None if word.role == Role.COMMA else self._stance
        elif word.role in (*_NOUNS, Role.COMMA) and not _continues_with_or(rest):
            self._stance = None


def _continues_with_or(rest: list[Word]) -> bool:
    """As in "no hat, bag or coat"."""
    ahead = (word for word in rest if word.role not in (Role.COMMA, Role.ITEM, Role.OTHER, Role.FILLER))
    return next((word.meaning == "or" for word in ahead), False)


def _are_one_noun(first: Word, second: Word) -> bool:
    """As in "polo shirt", "capri pants" and "young Asian man"."""
    if first.role != second.role:
        return False
    kinds = (
        {"top", "t-shirt", "sweater", "jacket"},
        {"bottoms", "trousers", "jeans", "shorts"},
        {"backpack", "handbag", "bag"},
    )
    is_generic = bool({first.meaning, second.meaning} & {"top", "bottoms", "bag"}) or first.meaning == second.meaning
    return first.role != Role.ITEM or (is_generic and any({first.meaning, second.meaning} <= kind for kind in kinds))
