system: death-in-space
kind: repair
setup: { job: recover, frame: 30, rests: 2, to_frame: 80 }
