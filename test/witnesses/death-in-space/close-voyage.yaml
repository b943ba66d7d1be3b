system: death-in-space
kind: voyage
setup: { from: close, to: near }
