# Words for the governability domains' generators.
# Each begins with a consonant and takes a plain -s in the plural.
goods: [pen, cup, book, card, shell, stamp, marble, button, ticket, candle, pencil, lemon, bead,
        nail, spoon, ribbon, sticker, plum, key, bolt]
things: [car, hat, bag, door, coat, bike, chair, boat, kite, lamp, sofa, tent, vase, van, rug, desk]
colours: [red, blue, green, black, white, yellow, pink, brown, grey, purple]
cities: [Rome, Paris, Cairo, Lima, Oslo, Tokyo, Delhi, Madrid, Dublin, Berlin]
days: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
events: [meeting, party, exam, concert, wedding, race, lecture, picnic, dinner, parade]
staff: [doctor, pilot, teacher, baker, nurse, farmer, driver, lawyer, singer, dentist]
labels: [apple, river, table, horse, cloud, bread, stone, tiger, house, water, garden, window,
         forest, silver, rabbit, bridge, summer, orange, castle, market, fox, sun, dog, map, owl,
         cat, tree, fish, moon, rain, star, milk, bird, snow, ship, road, kitchen, morning,
         blanket, village, harbour, thunder, lantern, mountain, elephant, umbrella, ocean, island]
