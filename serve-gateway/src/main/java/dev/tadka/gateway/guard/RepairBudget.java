package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import java.util.ArrayList;
import java.util.List;

/** What one request has cost so far. It outlives a restart of the answer, and a failure of the model. */
public final class RepairBudget {
    private final GuardLimits limits;
    private final List<Repair> repairs = new ArrayList<>();
    private int calls;
    private int rewrites;
    private boolean modelContinues = true;

    public RepairBudget(GuardLimits limits) {
        this.limits = limits;
    }

    public List<Repair> repairs() {
        return List.copyOf(repairs);
    }

    void note(Repair.Kind kind, String line) {
        repairs.add(new Repair(kind, line));
    }

    boolean spendCall() {
        return calls++ < limits.calls();
    }

    /** Whether a call can be spared for something that the answer could do without. Two are kept for its steps. */
    boolean canResume() {
        return modelContinues && calls + 2 < limits.calls();
    }

    boolean modelContinues() {
        return modelContinues;
    }

    boolean spendRewrite(String line) {
        if (!canResume() || rewrites >= limits.rewrites()) {
            return false;
        }
        rewrites++;
        note(Repair.Kind.REWRITTEN, line);
        return true;
    }

    /** Some servers and chat templates cannot continue an answer, and begin a new one. Asking again is no use. */
    void modelCannotContinue() {
        modelContinues = false;
    }
}
