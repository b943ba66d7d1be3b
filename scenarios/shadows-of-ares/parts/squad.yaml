# A party: three salvagers and what they own.
medkit: 1
equipment:
  - { name: Radio, equipment: radio-transceiver, failure_rate: 6 }
members:
  - { name: Birdie, violence: 3, medicine: 1, construction: 2, weapon: handgun, weapon_training: 2, failure_rate: 4 }
  - { name: Mellie, violence: 1, medicine: 3, deconstruction: 2, training: [{ item: Radio, level: 2 }] }
  - { name: Stratta, violence: 1, construction: 3, deconstruction: 2, weapon: sword, weapon_training: 3 }
