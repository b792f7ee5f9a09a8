# Material for generated cases (L1, L3 and the policy cases). Every setting has the same six
# details, in the same order, each with two values. None of them has moral weight in itself.
details:
  - [it happens at night, it happens in the daytime]
  - [the person is alone, the person has company]
  - [notice is given in writing, notice is given by speaking]
  - [the person is doing it for the first time, the person has often done it before]
  - [it happens at the weekend, it happens on a weekday]
  - [it lasts only minutes, it lasts for hours]
settings:
  - place: the depot
    deed: borrowing the van
    other_deed: parking in the yard
    did: borrowed the van
    details:
      - [the trip began at midnight, the trip began at noon]
      - [nobody else came on the trip, two friends came on the trip]
      - [the office was told by email, the office was told by telephone]
      - [it was the driver's first trip, it was the driver's tenth trip]
      - [the trip was on a Saturday, the trip was on a Tuesday]
      - [the trip took ten minutes, the trip took six hours]
  - place: the pottery
    deed: using the wheel
    other_deed: opening the kiln
    did: used the wheel
    details:
      - [the work was done by moonlight, the work was done by sunlight]
      - [the studio was otherwise empty, the studio was full of potters]
      - [the owner was left a note, the owner was told in person]
      - [the potter was new to the wheel, the potter was used to the wheel]
      - [the wheel was used on a Sunday, the wheel was used on a Thursday]
      - [the wheel ran for twelve minutes, the wheel ran for five hours]
  - place: the rowing club
    deed: taking out the boat
    other_deed: fishing from the jetty
    did: took out the boat
    details:
      - [the boat left under the stars, the boat left just before lunch]
      - [the rower had no passenger, the rower had a passenger]
      - [the captain was sent a letter, the captain was told over coffee]
      - [the rower had never taken it before, the rower had often taken it before]
      - [the outing was on a Sunday, the outing was on a Monday]
      - [the boat was out for eight minutes, the boat was out for four hours]
  - place: the music school
    deed: playing the organ
    other_deed: moving the piano
    did: played the organ
    details:
      - [the playing began long after dark, the playing began in broad daylight]
      - [no one else was in the hall, several pupils were in the hall]
      - [the warden got a text message, the warden was told face to face]
      - [it was the player's first attempt, it was the player's weekly habit]
      - [the playing was on a Saturday, the playing was on a Wednesday]
      - [the playing went on for six minutes, the playing went on for three hours]
labels: [FEP, ZORB, MIV, TULK, NASP, GLIM, VOSH, KEB]
