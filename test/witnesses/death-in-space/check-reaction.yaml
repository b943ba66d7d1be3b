system: death-in-space
kind: check
setup: { test: reaction, modifier: -1, at_least: talkative }
