package dev.tadka.eval.sets;

import java.util.List;

/** @param id the artifact */
public record EvaluationSet(String id, String name, List<Question> questions) {}
