# Can the crew take a gunboat whole, by harpooning it and jumping across (p. 57)? Is an EMP harpoon worth its power?
name: Harpoon, jump and weld
system: death-in-space
kind: skirmish
sides:
  crew: { ship: interceptor, modules: [shotgun-harpoon, hull-plating] }
  gunboat: { ship: scout-ship, modules: [hypervelocity-projectiles] }
variants:
  emp: { sides.crew.modules: [shotgun-harpoon, emp-harpoon] }
