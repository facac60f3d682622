package dev.tadka.contract.eval;

/**
 * An answer that shows one kind of fault.
 *
 * @param fault a verdict, or a flaw that makes the answer unusable
 */
public record FaultExample(
        String fault, Side side, String grader, String request, long seed, String evidence, String answer) {}
