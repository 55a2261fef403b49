"""Says where the shared eyes, mouth, body and paws go on each head, which is 100 units wide."""

from typing import NamedTuple

DARK = "#2b2733"


class AvatarLayout(NamedTuple):
    # The disc behind the round face.
    ground: str
    body: str
    belly: str
    paws: str
    # Each eye's distance from the middle, its height and its size.
    eyes: tuple[float, float, float]
    mouth_y: float
    # "mouth", "muzzle" or "beak".
    mouth: str = "mouth"
    mouth_size: float = 1
    ink: str = DARK
    is_robot: bool = False


def _robot(ground: str, body: str, paws: str, ink: str = DARK, eye_y: float = 52) -> AvatarLayout:
    return AvatarLayout(
        ground, body, "", paws, (10.5, eye_y, 0.95), eye_y + 10, "mouth", 0.85, ink, True
    )


AVATAR_LAYOUTS = {
    "bear": AvatarLayout("#c9ecc0", "#8a5630", "#e8bd8f", "#b87a4b", (16, 49, 1), 68, "muzzle"),
    "cat": AvatarLayout("#ffe9a8", "#7887a0", "#fffdf7", "#fffdf7", (15, 53, 1.1), 69, "muzzle"),
    "fox": AvatarLayout("#bfe8f5", "#dd6a1e", "#fffdf7", "#6b4032", (15, 49, 1), 71, "muzzle"),
    "frog": AvatarLayout(
        "#ffd9e2", "#4fa63e", "#d9f2a8", "#7fd15c", (18.5, 34, 1.15), 59, "mouth", 1.75
    ),
    "grown-up": AvatarLayout("#f6d9b8", "#3d6f8e", "#fffdf7", "#cf9159", (12, 49.5, 0.85), 70.5),
    "koala": AvatarLayout("#d9ef9f", "#7f8e9b", "#e9eef2", "#b4c1cc", (17, 52, 0.95), 70.5),
    "lion": AvatarLayout(
        "#a9dcf2", "#eaa93a", "#fff3d6", "#fcc453", (12.5, 49, 0.95), 65.5, "muzzle"
    ),
    "mouse": AvatarLayout("#ffcf8a", "#9e9394", "#efe6e6", "#ffc2cc", (13, 55, 1), 71.5, "muzzle"),
    "owl": AvatarLayout("#ffe3a1", "#7a5236", "#e3c59c", "#a3714a", (14, 51, 1.35), 62, "beak"),
    "panda": AvatarLayout(
        "#8fd6a4", "#3b3747", "#fffdf7", "#4d485c", (14.2, 51, 0.88), 68.5, "muzzle"
    ),
    "penguin": AvatarLayout("#9fe3e6", "#2d3a55", "#fffdf7", "#465a87", (13, 52, 1), 61, "beak"),
    "pig": AvatarLayout("#b5e3d8", "#ee8fa3", "#ffd3db", "#ffb3c1", (17, 48, 1), 71),
    "rabbit": AvatarLayout("#b9b0f0", "#ddd5ea", "#fffdf7", "#fffdf7", (13.5, 57, 1), 70, "muzzle"),
    "dizzy": _robot("#7fb0ee", "#d9669f", "#fbb3d5"),
    "pip": _robot("#d3f2c4", "#3fa68f", "#86dcc6"),
    "bolt": _robot("#ffe2b3", "#2f6fc0", "#86b8f5", eye_y=51),
    "nova": _robot("#e6d8ff", "#57399c", "#f0b429", "#7df3ff"),
    "ziggy": _robot("#c4e6ff", "#e0741f", "#ffb870", eye_y=54),
    "momo": _robot("#fff0b8", "#c23a46", "#ff9a94", "#ffe08a"),
    "tinker": _robot("#b9d2f7", "#d19a1d", "#ffe083"),
    "echo": _robot("#8fd0c8", "#7d8cab", "#e4ebf7", "#9dffc9"),
    "fizz": _robot("#e9b8e6", "#6fa22a", "#c4ea70"),
}
