import os
import sysconfig

from hypothesis import settings

# The checker starts a Python game with the first Python on PATH. This makes it the one
# that runs the tests, whether or not its environment was activated.
os.environ["PATH"] = os.pathsep.join(
    [sysconfig.get_path("scripts"), os.environ["PATH"]]
)

# A user is spared an error in the search for a line to quote, but a test is not.
os.environ["BRIDGE_CROSSING_UNDER_TEST"] = "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200
)
settings.load_profile("seeded")
