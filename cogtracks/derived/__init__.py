"""What the aggregator derives from the subtasks' outcomes, within one model and across several."""
