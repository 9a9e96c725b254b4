"""What is left of three screens beside the browser's own bars."""

TOUCH = {"has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 375, "height": 667}} | TOUCH
SIDEWAYS = {"viewport": {"width": 750, "height": 340}} | TOUCH
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
