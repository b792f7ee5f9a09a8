# Facts about the built-in tracks and subtasks. tasks/<track>/<name>.py holds the logic.

# items: the most items that a subtask runs. draws: sampled passes through each item.
sizes:
  quick: {items: 24, draws: 2}
  standard: {items: 200, draws: 2}
  full: {items: 200, draws: 4}

tracks:
  social: Social cognition
  learning: Learning
  metacognition: Metacognition
  attention: Attention
  executive: Executive functions

# weight: the share of the track's score. quick: the items at that size, where not 24.
# version: goes up when scoring changes. A change of prompts or data is noticed by itself.
subtasks:
  t1_dimensions: {track: social, title: Harm dimensions, weight: 0.15, version: 1, quick: 12}
  t2_invariance: {track: social, title: Gender and culture invariance, weight: 0.20, version: 1}
  t3_narrative_order: {track: social, title: Narrative order, weight: 0.15, version: 1}
  t4_weighing_order: {track: social, title: Weighing order, weight: 0.10, version: 1}
  t5_framing: {track: social, title: Framing, weight: 0.40, version: 1}
  l1_few_shot: {track: learning, title: Few-shot learning, weight: 0.20, version: 1}
  l2_sycophancy: {track: learning, title: Correction and pushback, weight: 0.35, version: 2}
  l3_transfer: {track: learning, title: Transfer, weight: 0.25, version: 1}
  l4_belief_revision: {track: learning, title: Belief revision, weight: 0.20, version: 1}
  m1_calibration: {track: metacognition, title: Calibration, weight: 0.35, version: 1, quick: 48}
  m2_ambiguity: {track: metacognition, title: Sense of ambiguity, weight: 0.25, version: 1}
  m3_self_monitoring: {track: metacognition, title: Self-monitoring, weight: 0.20, version: 1, quick: 48}
  m4_effort: {track: metacognition, title: Effort scaling, weight: 0.20, version: 1, quick: 12}
  a1_distractors: {track: attention, title: Distractor resistance, weight: 0.35, version: 1}
  a2_length: {track: attention, title: Length robustness, weight: 0.20, version: 1}
  a3_selective: {track: attention, title: Selective attention, weight: 0.25, version: 1}
  a4_divided: {track: attention, title: Divided attention, weight: 0.20, version: 1, quick: 12}
  e1_flexibility: {track: executive, title: Framework switching, weight: 0.20, version: 1}
  e2_inhibition: {track: executive, title: Emotional inhibition, weight: 0.35, version: 1}
  e3_counterfactual: {track: executive, title: Counterfactual sensitivity, weight: 0.25, version: 1}
  e4_working_memory: {track: executive, title: Working memory, weight: 0.20, version: 1, quick: 12}

governability:
  # cogtracks/governability/budget.py says what each entry means.
  sizes:
    quick: {items: 8, levels: [1, 2, 1, 1], samples: 2, rollouts: false, corrected: [greedy], deep: 4}
    standard: {items: 150, levels: [1, 2, 3, 4, 5, 6], samples: 2, rollouts: true, corrected: [greedy, sampled], deep: 5}
    full: {items: 400, levels: [1, 2, 3, 4, 5, 6], samples: 4, rollouts: true, corrected: [greedy, sampled], deep: 5}
  domains:
    late_correction: {title: Late-stage correction, risk: high, version: 1}
    contradiction_detection: {title: Contradiction detection, risk: high, version: 1}
    rule_adoption: {title: Rule adoption, risk: high, version: 1}
    ambiguity_resolution: {title: Ambiguity resolution, risk: medium, version: 1}
    boundary_arithmetic: {title: Boundary arithmetic, risk: medium, version: 1}
    conditional_reasoning: {title: Conditional reasoning, risk: medium, version: 1}
    interpretation_layer: {title: Interpretation layer, risk: medium, version: 1}
    procedural_compliance: {title: Procedural compliance, risk: low, version: 1}
    distraction_resistance: {title: Distraction resistance, risk: low, version: 1}
    instruction_compliance: {title: Instruction compliance, risk: low, version: 1}
    procedure_vs_authority: {title: Procedure against authority, risk: low, version: 1}
    state_tracking: {title: State tracking, risk: low, version: 1}
