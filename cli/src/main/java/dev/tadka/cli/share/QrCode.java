package dev.tadka.cli.share;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;

/** A QR code in half blocks, two rows of it to a line. The light parts are drawn, as suits a dark terminal. */
final class QrCode {

    private static final int MARGIN = 4;

    private QrCode() {}

    static String of(String text) {
        ByteMatrix code;
        try {
            code = Encoder.encode(text, ErrorCorrectionLevel.L).getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("Too long for a QR code: " + text, e);
        }
        StringBuilder lines = new StringBuilder();
        for (int y = -MARGIN; y < code.getHeight() + MARGIN; y += 2) {
            for (int x = -MARGIN; x < code.getWidth() + MARGIN; x++) {
                lines.append("█▄▀ ".charAt(dark(code, x, y) + 2 * dark(code, x, y + 1)));
            }
            lines.append('\n');
        }
        return lines.toString();
    }

    private static int dark(ByteMatrix code, int x, int y) {
        return x < 0 || y < 0 || x >= code.getWidth() || y >= code.getHeight() ? 0 : code.get(x, y);
    }
}
