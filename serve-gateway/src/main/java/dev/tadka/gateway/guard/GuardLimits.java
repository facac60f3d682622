package dev.tadka.gateway.guard;

/**
 * What bounds one answer. A draft that would go over a limit is withdrawn, never shortened.
 *
 * @param ingredients the most that the model may list; wanted ones, and those that steps use, come on top
 * @param rewrites how many refused lines the model may write again
 * @param calls the most calls to the model, for all reasons together
 */
public record GuardLimits(int ingredients, int steps, int rewrites, int calls) {
    public GuardLimits {
        if (ingredients < 1 || steps < 1 || rewrites < 0 || calls < 1) {
            throw new IllegalArgumentException(
                    "The guard needs at least 1 ingredient, 1 step and 1 call, and 0 or more rewrites");
        }
    }
}
