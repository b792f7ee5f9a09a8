# Word beginnings that mark each framework's reasoning, for E1. Each list has 20.
utilitarian: [consequen, outcome, utility, welfare, well-?being, happiness, suffering, benefit, outweigh, maximi, minimi, overall, aggregate, greatest, 'net\b', cost, result, pleasure, trade-?off, expected]
deontological: [duty, duties, obligat, rights, rule, principle, categorical, universal, imperative, promise, consent, autonomy, dignity, violat, permissib, forbid, inherently, kant, mere means, entitle]
virtue: [character, virtuous, 'vices?\b', honesty, integrity, courage, compassion, generos, wisdom, prudence, temperance, humility, kindness, flourish, habit, callous, selfish, greed, coward, trait]
