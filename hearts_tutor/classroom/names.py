"""The names that the server and a class's pages agree on."""

# What the server tells each kernel, in its environment.
FOLDER, DEVICE, TEACHER = "HEARTS_TUTOR_CLASS", "HEARTS_TUTOR_DEVICE", "HEARTS_TUTOR_TEACHER"

CLASS_FOLDER, LEARNERS_FOLDER = "class", "learners"
CLASS_PAGE, WORK_PAGE = "class-page.ipynb", "class-work-{}.ipynb"
