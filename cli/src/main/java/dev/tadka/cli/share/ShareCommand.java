package dev.tadka.cli.share;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.Home;
import dev.tadka.cli.install.LocalInstall;
import dev.tadka.cli.install.Service;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(name = "share", description = "Open the form to the home network, behind a passphrase, and print its address.")
public final class ShareCommand implements Callable<Integer> {

    // Nothing that is taken for something else when read aloud or typed on a phone.
    private static final String LETTERS = "abcdefghjkmnpqrstuvwxyz";
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|virbr|veth|cni|flannel).*");

    @Mixin
    Terminal terminal = new Terminal();

    @Option(names = "--off", description = "Close it again.")
    boolean off;

    @Option(names = "--host", paramLabel = "NAME", description = "This machine's name or address on the home network.")
    @Nullable
    String host;

    @Option(names = "--new-passphrase", description = "Replace the passphrase. TADKA_PASSPHRASE chooses it.")
    boolean renew;

    record Shared(
            String address, String invitation, @Nullable String passphrase) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        LocalInstall install = new LocalInstall(home, terminal);
        if (off) {
            install.share(false);
            terminal.result(Map.of("shared", false), () -> "The form is no longer shared.");
            return 0;
        }
        String address = "http://%s:%s"
                .formatted(
                        host != null ? host : homeNetworkAddress(),
                        home.address(Service.GATEWAY).getPort());
        Services services = new Services(home);
        // Asked for once already, so that a bad --host changes nothing.
        services.post(Service.GATEWAY, "/form-links", Map.of("address", address));
        String passphrase = home.setting("TADKA_PASSPHRASE").orElse(renew || !home.isShared() ? newPassphrase() : null);
        if (passphrase != null) {
            services.put(Service.GATEWAY, "/passphrase", Map.of("passphrase", passphrase));
        }
        install.share(true);
        JsonNode link = services.post(Service.GATEWAY, "/form-links", Map.of("address", address));
        Shared shared = new Shared(address, link.path("url").asString(), passphrase);
        terminal.result(shared, () -> """
                %s
                For the next hour this code lets a phone straight in.
                The form is at %s. %s
                ./tadka share --off closes it.""".formatted(
                        QrCode.of(shared.invitation()),
                        address,
                        passphrase == null ? "The passphrase is unchanged." : "The passphrase is " + passphrase));
        return 0;
    }

    private static String newPassphrase() {
        return new SecureRandom()
                .ints(12, 0, LETTERS.length())
                .mapToObj(LETTERS::charAt)
                .map(String::valueOf)
                .collect(Collectors.joining())
                .replaceAll("(.{4})(?!$)", "$1-");
    }

    private static String homeNetworkAddress() throws SocketException {
        for (NetworkInterface each : NetworkInterface.networkInterfaces()
                .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                .toList()) {
            if (each.isUp() && !VIRTUAL.matcher(each.getName()).matches()) {
                for (InetAddress address : each.inetAddresses().toList()) {
                    if (address instanceof Inet4Address && address.isSiteLocalAddress()) {
                        return address.getHostAddress();
                    }
                }
            }
        }
        throw new CommandFailed(
                "This machine has no private address. If it is on a home network, name it with --host.");
    }
}
