package dev.tadka.cli.install;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFault;
import java.util.List;

/** Reads the user's lexicon files as the services do, so that a mistake is named even while they are stopped. */
record LexiconCheck(List<String> faults) {

    static LexiconCheck of(Home home) {
        return new LexiconCheck(Lexicon.faultsIn(home.lexiconFolder()).stream()
                .map(LexiconFault::toString)
                .toList());
    }

    List<DoctorFinding> findings() {
        return faults.isEmpty()
                ? List.of(DoctorFinding.ok("lexicon", "no mistakes"))
                : faults.stream()
                        .map(fault -> DoctorFinding.problem("lexicon", fault))
                        .toList();
    }
}
