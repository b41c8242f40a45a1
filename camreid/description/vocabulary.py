"""The English words of a description, by the part that they play in it."""

from dataclasses import dataclass
from enum import Enum, auto


class Role(Enum):
    COLOUR = auto()
    SHADE = auto()
    LENGTH = auto()
    SLEEVES = auto()
    ITEM = auto()  # a garment, bag or hat
    OTHER = auto()  # has a colour that is not the clothes'
    PERSON = auto()  # gender, age or ethnicity
    NOT = auto()
    DOUBT = auto()
    AND = auto()
    COMMA = auto()
    IS = auto()
    WEARING = auto()
    CARRYING = auto()
    BREAK = auto()  # no adjective reaches past it
    FILLER = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Word:
    text: str  # as it was typed
    role: Role
    meaning: str = ""


# Words are separated by spaces, and a hyphen joins those of one term. Plurals of nouns need not be listed.
_COLOURS = {
    "black": "black jet-black blackish",
    "grey": "grey gray greyish grayish",
    "dark grey": "charcoal anthracite slate",
    "light grey": "silver",
    "white": "white whitish",
    "cream": "cream ivory off-white offwhite",
    "beige": "beige tan camel sand sandy taupe putty fawn",
    "khaki": "khaki kaki kahki",
    "brown": "brown brownish",
    "dark brown": "chocolate",
    "red": "red reddish scarlet crimson",
    "dark red": "maroon burgundy wine claret",
    "pink": "pink baby-pink pinkish rose salmon peach fuchsia fuschia magenta",
    "orange": "orange orangish coral rust amber",
    "yellow": "yellow yellowish gold golden mustard lemon",
    "green": "green greenish emerald",
    "olive": "olive olive-green khaki-green army-green camouflage camo",
    "dark green": "forest-green bottle-green",
    "light green": "lime lime-green mint mint-green",
    "teal": "teal turquoise aqua cyan",
    "blue": "blue bluish blueish",
    "bright blue": "royal-blue cobalt",
    "navy": "navy navy-blue indigo",
    "light blue": "sky-blue baby-blue powder-blue",
    "purple": "purple purplish violet plum",
    "light purple": "lilac lavender mauve",
    "denim": "denim jean",
}
_ITEMS = {
    "top": "top shirt blouse jersey tunic button-down button-up dress-shirt vest waistcoat gilet upper-body on-top",
    "t-shirt": "t-shirt tshirt tee teeshirt tee-shirt polo tank tank-top tanktop camisole singlet",
    "sweater": "sweater sweatshirt sweat-shirt jumper pullover cardigan fleece hoodie hoody hooded-top tracksuit-top",
    "jacket": "jacket coat overcoat raincoat parka anorak blazer windbreaker puffer suit-jacket suit-coat",
    "trousers": "trousers trouser pants pant slacks chinos leggings joggers sweatpants sweats trackpants dress-pants "
    "suit-pants suit-trousers tracksuit-bottoms jogging-bottoms tracksuit-pants",
    "bottoms": "bottom on-the-bottom lower-body capri capri-pants cropped-trousers",
    "jeans": "jeans denims",
    "khakis": "khakis",
    "shorts": "shorts bermudas cutoffs",
    "skirt": "skirt miniskirt",
    "dress": "dress sundress gown frock robe",
    "suit": "suit tracksuit track-suit jumpsuit coveralls",
    "clothes": "clothes clothing outfit attire uniform overalls romper",
    "backpack": "backpack back-pack rucksack knapsack bookbag book-bag schoolbag school-bag daypack pack "
    "bag-on-his-back bag-on-her-back bag-on-their-back",
    "handbag": "handbag hand-bag purse pocketbook satchel tote briefcase brief-case shoulder-bag messenger-bag "
    "over-the-shoulder-bag cross-body-bag shopping-bag plastic-bag carrier-bag holdall duffel-bag duffle-bag",
    "bag": "bag",
    "hat": "hat cap beanie helmet fedora beret",
    "no hat": "hatless bareheaded bare-headed",
    "no bag": "not-carrying-anything wasnt-carrying-anything carrying-nothing",
}
_OTHERS = {
    "stripes": "stripe",
    "detail": "hood collar trim logo design print pattern picture graphic emblem writing lettering letter text number "
    "word flower dot accent button zip zipper pocket strap cuff band lace",
    "": "hair haired hairstyle haircut ponytail pony-tail beard moustache mustache eye eyed shoe sneaker trainer boot "
    "sandal heel flats flip-flop slipper footwear high-top dress-shoe dress-sock sock tights stocking hose sole "
    "glasses sunglasses frame mask scarf glove belt tie watch bracelet necklace lanyard headband headphone "
    "umbrella phone bottle cup book folder paper box object item something suitcase luggage bike bicycle scooter "
    "car van truck dog door wall building pram stroller",
}
_PERSON = (
    "man men woman women male female boy girl lady ladies guy gentleman bloke lad chap dude fellow "
    "child children kid toddler teen teenage teenager youth adult young younger old older "
    "elderly aged age middle-aged years-old year-old senior pensioner twenties thirties forties fifties sixties "
    "asian african african-american american caucasian european hispanic latino latina arab indian chinese japanese "
    "korean middle-eastern mixed-race race ethnicity skin skinned complexion complexioned"
)
_TERMS = {
    Role.COLOUR: _COLOURS,
    Role.SHADE: {
        "dark": "dark darker darkish darkly deep",
        "light": "light lighter lightish pale pastel",
        "bright": "bright neon fluorescent vivid hi-vis high-vis hi-viz high-visibility",
    },
    Role.LENGTH: {
        "long": "long full-length ankle-length maxi",
        "short": "short mini knee-length knee-high above-the-knee below-the-knee",
    },
    Role.SLEEVES: {
        "": "sleeve sleeved sleeves",
        "short": "sleeveless strapless no-sleeves cap-sleeve cap-sleeves cap-sleeved bare-arms "
        "shortsleeved shortsleeve",
        "long": "longsleeved longsleeve",
    },
    Role.ITEM: _ITEMS,
    Role.OTHER: _OTHERS,
    Role.PERSON: {"": _PERSON, "anyone": "person people individual suspect pedestrian subject someone somebody"},
    Role.NOT: {"": "no none not without never neither isnt wasnt arent werent doesnt didnt hasnt hadnt dont"},
    Role.DOUBT: {
        "": "not-sure unsure not-certain dont-know do-not-know dont-remember cant-remember cannot-remember "
        "cant-recall dont-recall couldnt-see could-not-see didnt-see did-not-see didnt-notice cant-tell whether"
    },
    Role.AND: {"and": "and & / +", "or": "or nor"},
    Role.COMMA: {"": ", ( )"},
    Role.IS: {"": "is are was were thats it-is it-was be looks looked :"},
    Role.WEARING: {"": "wearing wears wear wore dressed in all"},
    Role.CARRYING: {"": "carrying carries carry carried holding holds held"},
    Role.BREAK: {
        ".": ". ; ! ? but",
        "": "with on over under underneath beneath at to from by near next into across around behind above below "
        "while who he she they it his her their hes shes has have had also then as for up down off out past this "
        "there left right front back side hand hands shoulder shoulders arm arms",
    },
    Role.FILLER: {
        "": "a an the some pair of very quite mostly mainly that which color colour colored coloured ish "
        "maybe possibly perhaps probably appears appear seems seemed i think any plain solid almost nearly slightly "
        "kind-of sort-of medium",
        "style": "striped stripy plaid checked checkered chequered patterned printed floral collared hooded buttoned "
        "zipped zip-up slip-on pull-over leather padded puffy baggy loose tight long-line casual",
        "matching": "matching",
    },
}
_NOUNS = Role.ITEM, Role.OTHER, Role.PERSON

_listed = {
    tuple(term.split("-")): (role, meaning)
    for role, meanings in _TERMS.items()
    for meaning, terms in meanings.items()
    for term in terms.split()
}
_plurals = {
    (*term[:-1], term[-1] + ("es" if term[-1].endswith(("ss", "ch", "x")) else "s")): entry
    for term, entry in _listed.items()
    if entry[0] in _NOUNS
}
TERMS: dict[tuple[str, ...], tuple[Role, str]] = _plurals | _listed

# Words in their own right, one slip away from a term.
_LOOK_ALIKES = (
    "block blank blur blurry brow grown crown greet grew write whole shift shot shots sport sports shirk parts plants "
    "paints pints points means beans leans press cross drew suite heavy wavy river dream scream range mellow pick "
    "ping link sink park bark dart night fight sight slight might lone along sort shore shout sweaty sweeter seater "
    "bumper packet racket jacked stripped strip shirtless panty purpose"
)
NOT_MISSPELT = frozenset(_LOOK_ALIKES.split())
