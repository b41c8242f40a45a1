"""The figures that detection depends on. They are not options: a benchmark varies one with `dataclasses.replace`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DetectionTuning:
    # Boxes
    faintest_score: float = 0.1  # a box this faint can still continue a tracklet
    confident_score: float = 0.4  # a box this good is a person on its own evidence
    same_body_iou: float = 0.65  # two boxes that overlap more are one person
    part_of_body: float = 0.9  # share of a faint box inside a better one; it is then a limb
    slice_of_body: float = 0.6  # the same, for a box that its patch's edge has cut
    near_edge: float = 0.04  # of a box's height; nearer to its patch's edge than this, it may be cut
    smallest_side: int = 4  # pixels; anything smaller cannot be cropped

    # Patches
    smallest_shrink: float = 0.85  # of a frame's scale; shrinking it further to share an input costs distant people
    tallest_person: float = float("inf")  # pixels of the input; a taller patch is also seen smaller, for near people
    smaller: float = 0.42  # of its scale
    widest_tile: float = 3.0  # inputs; a wider frame is also seen in tiles, for distant people
    tile_overlap: float = 0.08  # of the frame, so that someone on a border is whole in one tile
    good_height: int = 160  # pixels of the input, to which a patch that one person fills is enlarged
    open_inputs: int = 3  # that patches are packed into at once
    margin: float = 0.12  # of a region's height, because limbs that did not move lie outside it
    margin_cells: tuple[int, int] = 3, 6  # cells: that margin's least and most
    most_regions: int = 60  # with more, as in rain, one patch around them all is cheaper
    worth_cutting: float = 0.7  # of one large patch's area; small patches leave gaps in an input
    worth_joining: float = 1.15  # two regions become one if that grows their area by less than this factor


DETECTION = DetectionTuning()
