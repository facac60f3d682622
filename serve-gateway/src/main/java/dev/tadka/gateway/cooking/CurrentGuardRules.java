package dev.tadka.gateway.cooking;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.guard.GuardLimits;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.platform.install.Install;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The guard rules with the user's own lexicon files as they are now, so that a word learned counts without a restart. */
@Component
class CurrentGuardRules implements Supplier<GuardRules> {
    private static final Logger LOG = LoggerFactory.getLogger(CurrentGuardRules.class);

    private final LexiconFolder folder;
    private volatile GuardRules guardRules;

    CurrentGuardRules(Install install, GatewaySettings settings) {
        this.folder = new LexiconFolder(install.folders().lexiconFolder());
        this.guardRules = GuardRules.of(
                folder.current(),
                new GuardLimits(
                        settings.maxIngredients(), settings.maxSteps(), settings.maxRewrites(), settings.maxCalls()));
        warnOfFaults(guardRules.lexicon());
    }

    @Override
    public GuardRules get() {
        return guardRules;
    }

    @Scheduled(fixedDelay = 1000)
    synchronized void refresh() {
        Lexicon lexicon = folder.current();
        if (!lexicon.equals(guardRules.lexicon())) {
            guardRules = GuardRules.of(lexicon, guardRules.limits());
            warnOfFaults(lexicon);
        }
    }

    private static void warnOfFaults(Lexicon lexicon) {
        lexicon.faults().forEach(fault -> LOG.warn("Skipped in the lexicon: {}", fault));
    }
}
