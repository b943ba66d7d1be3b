system: death-in-space
kind: check
setup: { test: infection, infection: syzygy-antfolk }
