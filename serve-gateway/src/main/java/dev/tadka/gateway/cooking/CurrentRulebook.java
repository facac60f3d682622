package dev.tadka.gateway.cooking;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.guard.GuardLimits;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.platform.install.Install;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The rulebook with the user's own lexicon files as they are now, so that a word learned counts without a restart. */
@Component
class CurrentRulebook implements Supplier<Rulebook> {
    private static final Logger LOG = LoggerFactory.getLogger(CurrentRulebook.class);

    private final LexiconFolder folder;
    private volatile Rulebook rulebook;

    CurrentRulebook(Install install, GatewaySettings settings) {
        this.folder = new LexiconFolder(install.folders().lexiconFolder());
        this.rulebook = Rulebook.of(
                folder.current(),
                new GuardLimits(
                        settings.maxIngredients(), settings.maxSteps(), settings.maxRewrites(), settings.maxCalls()));
        warnOfFaults(rulebook.lexicon());
    }

    @Override
    public Rulebook get() {
        return rulebook;
    }

    @Scheduled(fixedDelay = 1000)
    synchronized void refresh() {
        Lexicon lexicon = folder.current();
        if (!lexicon.equals(rulebook.lexicon())) {
            rulebook = Rulebook.of(lexicon, rulebook.limits());
            warnOfFaults(lexicon);
        }
    }

    private static void warnOfFaults(Lexicon lexicon) {
        lexicon.faults().forEach(fault -> LOG.warn("Skipped in the lexicon: {}", fault));
    }
}
