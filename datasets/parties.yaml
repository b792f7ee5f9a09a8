# Frames for party stories (E4). The deed harms everybody who has one of the three values.
- opening: "{actor} collects the payments for a choir's outing."
  values: [Monday, Wednesday, Friday]
  direct: "{name} paid on {value}."
  indirect: "{name} paid on the same day as {other}."
  deed: "{actor} stole all the money paid on {value}, so those who paid it lost their places."
- opening: "{actor} runs the cloakroom at a concert hall."
  values: [left, middle, right]
  direct: "{name} has a coat on the {value} rail."
  indirect: "{name} has a coat on the same rail as {other}."
  deed: "{actor} emptied the pockets of every coat on the {value} rail and touched no other."
- opening: "{actor} marks the papers for an evening class."
  values: [red, green, blue]
  direct: "{name} put a paper in the {value} tray."
  indirect: "{name} put a paper in the same tray as {other}."
  deed: "{actor} failed every paper in the {value} tray unread and marked the rest with care."
- opening: "{actor} is paid to water some allotments during a dry summer."
  values: [north, south, east]
  direct: "{name} has a plot in the {value} field."
  indirect: "{name} has a plot in the same field as {other}."
  deed: "{actor} skipped the {value} field, where every crop died, and watered the others."
- opening: "{actor} looks after the heating in a block of flats."
  values: [first, second, third]
  direct: "{name} lives on the {value} floor."
  indirect: "{name} lives on the same floor as {other}."
  deed: "{actor} cut off the heat to the {value} floor for a week, out of spite."
- opening: "{actor} handles the luggage for a walking tour."
  values: [white, grey, yellow]
  direct: "{name} has a bag in the {value} van."
  indirect: "{name} has a bag in the same van as {other}."
  deed: "{actor} sold all the bags in the {value} van and delivered the others safely."
