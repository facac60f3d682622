package dev.tadka.cli.share;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.Home;
import dev.tadka.cli.install.HomeNetwork;
import dev.tadka.cli.install.LocalInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.gateway.FormLink;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "share", description = "Open the form to the home network, behind a passphrase, and print its address.")
public final class ShareCommand implements Callable<Integer> {

    // Nothing that is taken for something else when read aloud or typed on a phone.
    private static final String LETTERS = "abcdefghjkmnpqrstuvwxyz";
    private static final int CONNECT_MILLIS = 5000;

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
            String address,
            String listening,
            String invitation,
            @Nullable String passphrase) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        LocalInstall install = new LocalInstall(home, terminal);
        if (off) {
            install.share(null);
            terminal.result(Map.of("shared", false), () -> "The form is no longer shared.");
            return 0;
        }
        HomeNetwork network = HomeNetwork.ofThisMachine();
        InetAddress listening = host == null ? network.choose() : network.choose(host, resolve(host));
        // An IPv6 address of an interface carries that interface's name, which may change.
        String literal = InetAddress.getByAddress(listening.getAddress()).getHostAddress();
        int port = home.address(Service.GATEWAY).getPort();
        String address = "http://%s:%s".formatted(host != null ? host : literal, port);
        Services services = home.services();
        // Asked for once already, so that a bad --host changes nothing.
        services.call(tadka -> tadka.gateway().formLink(address));
        String passphrase = home.setting("TADKA_PASSPHRASE").orElse(renew || !home.isShared() ? newPassphrase() : null);
        if (passphrase != null) {
            services.call(tadka -> {
                tadka.gateway().setPassphrase(passphrase);
                return passphrase;
            });
        }
        install.share(literal);
        requireListening(listening, port);
        FormLink link = services.call(tadka -> tadka.gateway().formLink(address));
        Shared shared = new Shared(address, literal, link.url(), passphrase);
        terminal.result(shared, () -> """
                %s
                For the next hour this code lets a phone straight in.
                The form is at %s, and listens on %s. %s
                ./tadka share --off closes it.""".formatted(
                        QrCode.of(shared.invitation()),
                        address,
                        literal,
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

    private static List<InetAddress> resolve(String host) {
        try {
            return List.of(InetAddress.getAllByName(host));
        } catch (UnknownHostException onlyThePhoneMayKnowIt) {
            return List.of();
        }
    }

    /** The gateway stays up when it cannot have the address, so its readiness says nothing of this. */
    private static void requireListening(InetAddress address, int port) {
        try (var probe = new Socket()) {
            probe.connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
        } catch (IOException e) {
            throw new CommandFailed("The gateway does not answer on %s, port %s: %s. See ./tadka logs."
                    .formatted(address.getHostAddress(), port, e.getMessage()));
        }
    }
}
