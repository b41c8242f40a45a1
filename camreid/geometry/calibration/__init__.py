"""From a calibration file, picked points or walking people to a camera model."""
