package dev.tadka.cli.share;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.List;
import org.junit.jupiter.api.Test;

class QrCodeTest {

    @Test
    void whatIsDrawnReadsBackAsTheLink() throws Exception {
        String link = "http://192.168.1.20:8080/?invitation=1798185600." + "aB3_".repeat(11);
        List<String> lines = QrCode.of(link).lines().toList();

        BitMatrix dark = new BitMatrix(lines.getFirst().length() - 8);
        for (int y = 0; y < dark.getHeight(); y++) {
            for (int x = 0; x < dark.getWidth(); x++) {
                if ((y % 2 == 0 ? " ▄" : " ▀").indexOf(lines.get(y / 2 + 2).charAt(x + 4)) >= 0) {
                    dark.set(x, y);
                }
            }
        }

        assertThat(new Decoder().decode(dark).getText()).isEqualTo(link);
    }
}
