package dev.tadka.platform.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class DatabaseUrlTest {

    @Test
    void bothUsualFormsGiveTheSameParts() {
        DatabaseUrl expected =
                new DatabaseUrl("jdbc:postgresql://db_1:5433/tadka?sslmode=require", "cook", "p@ss+word");

        assertThat(DatabaseUrl.parse("postgres://cook:p%40ss+word@db_1:5433/tadka?sslmode=require"))
                .isEqualTo(expected);
        assertThat(DatabaseUrl.parse(
                        "jdbc:postgresql://db_1:5433/tadka?user=cook&sslmode=require&password=p%40ss+word"))
                .isEqualTo(expected);
    }

    @Test
    void aBadAddressIsRefusedWithoutQuotingThePassword() {
        assertThatThrownBy(() -> DatabaseUrl.parse("postgresql://cook:my secret@db/tadka"))
                .hasMessageContaining("TADKA_DATABASE_URL")
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }
}
