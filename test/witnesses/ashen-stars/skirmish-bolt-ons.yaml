# Every bolt-on that needs a decision, against a datascrape.
system: ashen-stars
kind: skirmish
tactics: { style: plain, use_bolt_ons: eager, spend: 1, output_spend: 1, heal_at: 7, medic_spend: 1, wrench_spend: 2 }
setup: { surprise: thieves, surprise_test: sense-trouble }
sides:
  patrol:
    goal: cripple
    output: 12
    public_relations: 1
    bolt_ons: [translight-spiker, scorpion-rider, hyperbaric-emitter, proton-pathwayer, burner, hailmary]
    tactics: { finish_off: true, surprise_spend: 1 }
  thieves:
    ship: sherlock
    goal: datascrape
    bolt_ons: [datadrac, kinetic-exciter, asphyxiator, fairy-duster]
