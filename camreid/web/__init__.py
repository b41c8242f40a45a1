"""The local web app. It parses, calls the Python API and shows what comes back."""
