"""The controller tests again, on Debian 12 and its kernel."""

import test_input


class Controllers(test_input.Controllers):
    options = {**test_input.Controllers.options, "kernel": "6.1"}


class Playing(test_input.Playing):
    options = {**test_input.Playing.options, "kernel": "6.1"}
