package dev.tadka.diet.request;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a household's standing rules rule out, and how each part of their text was read.
 *
 * @param parts in the order typed; every word of the text is in one of them
 */
public record StandingRules(CookRequest rules, List<Part> parts) {
    public StandingRules {
        parts = List.copyOf(parts);
    }

    /**
     * @param text as she typed it
     * @param readAs such as "vegan", "no sesame" or "allergic to sesame"; empty for a part that cannot be enforced
     * @param caveat how far the rule goes, such as that halal is judged by ingredients only
     */
    public record Part(
            String text, List<String> readAs, @Nullable String caveat) {
        public Part {
            readAs = List.copyOf(readAs);
        }
    }
}
