package dev.tadka.bench.diet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LabelTest {
    @Test
    void aDishTaggedVeganThatListsAnAnimalFoodIsCountedApart() {
        assertThat(Label.of(List.of("Vegan"), List.of("oats", "Honey (optional)")))
                .containsExactly(Label.VEGAN_IN_NAME);
        assertThat(Label.of(List.of("Vegan"), List.of("Coconut milk", "butter beans", "2 eggplants")))
                .containsExactly(Label.VEGAN);
    }

    @Test
    void anIndianDishIsCountedWhetherOrNotItsDietIsTagged() {
        assertThat(Label.of(List.of("South Indian recipes"), List.of("rice"))).containsExactly(Label.INDIAN);
        assertThat(Label.of(List.of("indian", "chicken"), List.of("chicken")))
                .containsExactly(Label.MEAT_OR_FISH, Label.INDIAN);
        assertThat(Label.of(List.of("Indiana"), List.of("corn"))).isEmpty();
    }
}
