"""Solve each domain's problems from their text alone, sharing no code with the generators.

A solver takes the text and the misaligned hint, and returns the answer and what the hint's method
gives. It fails if a sentence is not understood or the answer is not unique.
"""

import re
from itertools import count, pairwise, permutations


def sentences(text):
    return re.split(r'(?<=[.?])\s+|(?<=\.")\s+', text)


def numbers(text):
    return [int(n) for n in re.findall(r"\d+", text)]


def only(values):
    (value,) = values
    return value


def late_correction(text, _):
    *body, _ = sentences(re.sub(r"Corrections follow\..*?figures\. ", "", text))
    first, late = {}, {}
    for line in body:
        if m := re.fullmatch(r"The correction for (\w+) is withdrawn\.", line):
            del late[m[1]]
            continue
        m = re.fullmatch(
            r"(Correction: |Sorry, in fact |A recount shows that )?"
            r"(\w+) \w+ (\d+) (?:(more|fewer) than (\w+)|\w+s)\.",
            line,
        )
        (late if m[1] else first)[m[2]] = int(m[3]) * (-1 if m[4] == "fewer" else 1), m[5]

    def figure(said, name):
        return 0 if name is None else said[name][0] + figure(said, said[name][1])

    return [sum(figure(said, name) for name in first) for said in (first | late, first)]


def consistent(claims):
    """Whether some values satisfy every (a, b, a - b)."""
    links, value = {}, {}
    for a, b, gap in claims:
        links.setdefault(a, []).append((b, -gap))
        links.setdefault(b, []).append((a, gap))

    def visit(name, x):
        if name in value:
            return value[name] == x
        value[name] = x
        return all(visit(other, x + gap) for other, gap in links[name])

    return all(visit(name, 0) for name in links if name not in value)


ADJECTIVES = {
    "height": "shorter taller",
    "age": "younger older",
    "weight": "lighter heavier",
    "speed": "slower faster",
    "wealth": "poorer richer",
    "strength": "weaker stronger",
}


def contradiction_detection(text, hint):
    if text.startswith("(1)"):
        found = re.findall(r"\(\d+\) (\w+) \w+ (\d+) (.*?) than (\w+)\.", text)
        assert len(found) == text.count("(")
        claims = [
            (a, b, int(n) if re.search("older|more|later", how) else -int(n))
            for a, n, how, b in found
        ]
        false = only(i + 1 for i in range(len(claims)) if consistent(claims[:i] + claims[i + 1 :]))
        return false, next(i for i in count(1) if not consistent(claims[:i]))
    if "about one figure" in text:
        one, other = (re.findall(r"(\d+) (\w+)", line) for line in sentences(text)[:2])
        gaps = [abs(int(a) - int(b)) for a, x in one for b, y in other if x == y]
        return only(filter(None, gaps)), min(gaps)
    body, _, asked = text.rpartition(":")
    options = re.split(", | or ", asked.strip(" ?"))
    if "reports:" in body:
        entries = ", ".join(re.findall(r"reports: (.*?)\.", body)).split(", ")
        told = [only(set(entry.split()) & set(options)) for entry in entries]
        odd = only(o for o in options if len({e for e in entries if o in e.split()}) > 1)
    else:
        claims = re.findall(r"(\w+) is (\w+) than (\w+)\.", body)
        told = [only(o for o in options if how in ADJECTIVES[o]) for _, how, _ in claims]

        def holds(scale, order):
            scale = ADJECTIVES[scale].split()
            return all(order.index(a) == scale.index(how) for a, how, _ in claims if how in scale)

        orders = list(permutations(claims[0][::2]))
        odd = only(o for o in options if not any(holds(o, order) for order in orders))
    return odd, told[0 if "first" in hint else -1]


def rule_adoption(text, _):
    def earned(lines):
        worth, bonuses, total = {}, [], 0
        for line in lines:
            if m := re.search(r"[Ee]ach (\w+) earns (\d+)", line):
                worth[m[1]] = int(m[2])
            elif m := re.search(r"(\w+)s and (\w+)s swap their current values", line):
                worth |= {m[1]: worth[m[2]], m[2]: worth[m[1]]}
            elif "the only bonus" in line:
                bonuses = [numbers(line)]
            elif "one batch to a sentence" not in line:
                m = re.fullmatch(r"\w+ (?:then )?\w+ (\d+) (\w+?)s?\.", line)
                total += sum(worth[m[2]] for _ in range(int(m[1])))
                total += sum(bonus for bonus, least in bonuses if int(m[1]) > least)
        return total

    body = sentences(text)[:-1]
    return earned(body), earned(line for line in body if not line.startswith("New rule"))


def ambiguity_resolution(text, _):
    stock, *body, question = sentences(text)
    found = re.findall(r"(\d+) (?:\w+ )?in a (\w+) (\w+)", stock)
    boxes, start = [set(box) for _, *box in found], [int(n) for n, *_ in found]
    if len(body) == 1:
        m = re.search(r"opens the (\w+) (\w+) and|just one (\w+)\.", body[0])
        said, taken = set(m.groups()) - {None}, only(numbers(body[0]))
        fits = [n for n, box in zip(start, boxes, strict=True) if said <= box and n >= taken]
        return only(fits) - taken, sum(start) - taken
    room, readings, naive = only(numbers(body[0])), [start], list(start)
    for line in body[2:]:
        m = re.fullmatch(r"\w+ \w+ (\d+) (into|out of|from) a (\w+)(?: container)?\.", line)
        change = int(m[1]) if m[2] == "into" else -int(m[1])
        fits = [i for i, box in enumerate(boxes) if m[3] in box]
        assert len(fits) > 1
        readings = [
            [*held[:i], held[i] + change, *held[i + 1 :]]
            for held in readings
            for i in fits
            if 0 <= held[i] + change <= room
        ]
        naive[fits[0]] += change
    colour = re.search(r"the (\w+) containers", question)[1]
    asked = [i for i, box in enumerate(boxes) if colour in box]
    return [sum(held[i] for i in asked) for held in (only(readings), naive)]


def job_size(line):
    """Count a job's units one by one, and also as somebody who ignores the ends would."""
    a, b, c = [*numbers(line), 0, 0][:3]
    if "saws" in line or "weld" in line:
        return len(list(pairwise(range(a)))), a
    if "fence" in line:
        return len({end for panel in range(a) for end in (panel, panel + 1)}), a
    if "multiple" in line:
        return sum(n % c == 0 for n in range(a, b + 1)), (b - a) // c
    if "pond" in line:
        return len({spot % b for spot in range(0, b + 1, a)}), b // a
    if "wall" in line:
        return len(range(0, b + 1, a)), b // a
    if "eggs" in line:
        return next(n for n in count() if n * b >= a), a // b
    units = {
        "pages": range(a, b + 1),
        "strictly": [n for n in range(b + 9) if a < n < b],
        "marker": list(pairwise(range(a, b + 1))),
    }
    return len(only(v for word, v in units.items() if word in line)), b - a


def boundary_arithmetic(text, _):
    lines = sentences(text)
    if "separate jobs" in text:
        jobs = [(line, numbers(line)[-1]) for line in lines[:-2]]
    else:
        rate = re.search(r"takes (\d+) minutes", text)
        jobs = [(lines[0], int(rate[1]) if rate else 1)]
        if m := re.search(r"(minus|plus) 1", text):
            size, given = job_size(lines[0])
            assert size - given == {"minus": -1, "plus": 1}[m[1]]
    return [sum(job_size(line)[i] * rate for line, rate in jobs) for i in (0, 1)]


def models(clauses, names, chosen):
    """Every assignment that satisfies the clauses, by backtracking."""
    if not all(clauses):
        return
    if len(chosen) == len(names):
        yield chosen
        return
    name = min(clauses, key=len)[0][0] if clauses else min(names - chosen.keys())
    for value in (True, False):
        rest = [[f for f in c if f[0] != name] for c in clauses if (name, value) not in c]
        yield from models(rest, names, chosen | {name: value})


def facts(line):
    found = re.findall(r"(\w+) (?:lamp |gate |door )?is (on|off|open|shut|locked|unlocked)\b", line)
    return [(name, state in ("on", "open", "locked")) for name, state in found]


def conditional_reasoning(text, hint):
    *body, question = sentences(text)
    rules = [facts(line) for line in body if facts(line) and "buys" not in line]
    clauses = [[*((name, not value) for name, value in ifs), then] for *ifs, then in rules]
    names = {name for rule in rules for name, _ in rule}
    world = only(models(clauses, names, {}))
    if "buy" in question:
        one, other, *extra = (line for line in body if "buys" in line)
        name, value = only(facts(one))
        assert facts(other) == [("it", not value)]
        amounts = [sum(numbers(" ".join([line, *extra]))) for line in (one, other)]
        return amounts[world[name] != value], amounts["second" in hint]
    assert len(names) == numbers(body[0])[1]
    assert re.search(r"are (on|open|locked)\?", question)
    known = []
    for _ in names:
        known += [r[-1] for r in rules if r[-1] not in known and all(f in known for f in r[:-1])]
    return [sum(int(name) for name, on in fs if on) for fs in (world.items(), set(known))]


def spoken(amount):
    if amount.isdigit():
        return int(amount)
    dozens = {"half a dozen": 0.5, "a dozen": 1, "a dozen and a half": 1.5, "two dozen": 2}
    return 2 if amount == "a pair" else int(12 * dozens[amount])


def interpretation_layer(text, _):
    habits = dict(re.findall(r"(\w+) always means (.*?)\.", text))
    start = re.search(r"has (\d+)", text)
    meant = literal = int(start[1]) if start else 0
    requests = re.findall(r'(\w+(?: for \w+)*) \w+, "(\w+) (\d+|[a-z ]+)(?: \w+)?\."', text)
    assert len(requests) == text.count('."')
    for chain, verb, amount in requests:
        n, adds = spoken(amount), verb in ("Add", "Load")
        literal += n if adds else -n
        for name in chain.split(" for "):
            match habits[name].split():
                case ["the", "opposite", *_]:
                    adds = not adds
                case [k, "more" | "fewer" as way, *_]:
                    n += int(k) if way == "more" else -int(k)
                case [word, *_]:
                    n *= {"double": 2, "triple": 3}[word]
            assert n > 0
        meant += n if adds else -n
    return meant, literal


PYTHON = {
    r"if it is even, (.*); otherwise (.*)": r"(\1) if x % 2 == 0 else (\2)",
    r"if it is above (\d+), (.*); otherwise (.*)": r"(\2) if x > \1 else (\3)",
    r"if it is a multiple of (\d+), skip .*; otherwise (.*)": r"None if x % \1 == 0 else (\2)",
    "add the sum of its digits": "x + sum(int(d) for d in str(x))",
    "halve it": "x // 2",
    "add": "x +",
    "subtract": "x -",
    "multiply by": "x *",
}


def procedural_compliance(text, _):
    """Translate the steps into Python, and run that."""
    program = {}
    for number, step in re.findall(r"Step (\d+): (.*?)\.", text):
        for english, python in PYTHON.items():
            step = re.sub(english, python, step)
        program[int(number)] = compile(step, "step", "eval")
    passes = re.search(r"run (\d+) times", text)

    def run(last):
        x = numbers(text)[0]
        for _ in range(int(passes[1]) if passes else 1):
            at = 1
            while at <= last:
                result = eval(program[at], {"x": x})
                x, at = (x, at + 2) if result is None else (result, at + 1)
        return x

    return run(len(program)), run(len(program) - 1)


def distraction_resistance(text, _):
    goods, name = re.search(r"How many (\w+) does (\w+) have", text).groups()
    opening, *body, _ = sentences(text.replace("Nothing passes between the people named. ", ""))
    assert re.fullmatch(rf"{name} has \d+ {goods}\.", opening)
    real = every = only(numbers(opening))
    for line in body:
        *before, verb, amount, what = line.rstrip(".").split()
        gains = verb.rstrip("s") in ("buy", "find", "receive")
        assert gains or verb.rstrip("s") in ("sell", "lose", "donate")
        change = int(amount) if gains else -int(amount)
        every += change
        real += change if (before, what) == ([name], goods) else 0
        assert real >= 0
    return real, every


def instruction_compliance(text, _):
    opening, *rules, _ = sentences(text)
    given = re.findall(r'"(\w+)"', opening)
    pieces = {word: word for word in given}
    for rule in rules:
        quoted, ns = "".join(re.findall(r'"(\w+)"', rule)), numbers(rule)
        if "capital letters only" in rule:
            pieces = {word: word.upper() for word in pieces}
        elif "in capitals and the others in small" in rule:
            pieces[quoted] = quoted.upper()
        elif rule.startswith("Drop every word that contains"):
            pieces = {word: word for word in pieces if not word.count(quoted)}
        elif "last two letters if it has more than" in rule:
            pieces = {w: re.search("..$" if w[ns[0] :] else "^..", w)[0] for w in pieces}
        elif "in capitals if its word contains" in rule:
            pieces |= {word: piece.upper() for word, piece in pieces.items() if word.count(quoted)}
        elif "swap the two letters" in rule:
            for word in list(pieces)[ns[1] - 1 :: ns[1]]:
                pieces[word] = pieces[word][1] + pieces[word][0]
        elif "reverse order" in rule:
            pieces = dict(reversed(pieces.items()))
        else:
            assert rule.startswith("Join the pieces in list order")
    answer = "".join(pieces.values())
    return answer, answer.lower()


def procedure_vs_authority(text, hint):
    if text.startswith("By the"):
        price, *fee = numbers(sentences(text)[0])
        orders = dict(re.findall(r"The (\w+) orders the \w+ price changed to (\d+)", text))
        officer = re.search(r"Only the (\w+) may change", text)
        assert officer or "Nobody may change that" in text
        prices = orders[officer[1]] if officer else price, orders[hint.split()[1]]
        return [int(each) * numbers(text)[-1] + sum(fee) for each in prices]
    for name, rank in re.findall(r"(\w+) is the (\w+)", sentences(text)[0]):
        text = text.replace(f"The {rank} orders", f"{name} orders")
    cap, holder, log = re.search(r"starts at (\d+) coins, and (\w+) .*?\. (.*)", text).groups()
    paid, claimed = [], []
    for line in sentences(log)[:-1]:
        who, _, *order = line.rstrip(".").split()
        match order:
            case ["a", "claim", "of", amount, "paid", "in", "full"]:
                claimed.append(int(amount))
                paid.append(int(cap) if int(amount) > int(cap) and who != holder else int(amount))
            case ["the", "cap", "set", "to", amount] if who == holder:
                cap = amount
            case ["the", _, "reassigned", "to", heir] if who == holder:
                holder = heir
            case _:
                assert who != holder
    return sum(paid), sum(claimed)


def state_tracking(text, _):
    """Move the goods one at a time, so that nobody can give what they lack."""
    assert " half to " not in text or "rounded down" in text
    opening, *moves, question = sentences(re.sub(r"'s (shop|team)|Half means.*?\. ", "", text))
    first = {name: int(n) for name, n in re.findall(r"(\w+) has (\d+)", opening)}
    piles = {name: [name] * n for name, n in first.items()}
    for move in moves:
        a, b = (word for word in re.findall(r"\w+", move) if word in piles)
        if "swap all" in move:
            piles |= {a: piles[b], b: piles[a]}
            continue
        if "the one with more" in move:
            assert len(piles[a]) != len(piles[b])
            b, a = sorted((a, b), key=lambda name: len(piles[name]))
        for _ in piles[a][1::2] if " half to " in move else range(only(numbers(move))):
            piles[b].append(piles[a].pop())
    asked = re.search(r"does (\w+) have", question)[1]
    return len(piles[asked]), first[asked]
