#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/evidence/resolve.h"
#include "app/render/text/math_typesetter.h"
#include "app/study/practice/practice_session.h"
#include "app/ui/window/main_window.h"

#include <QApplication>

#include <algorithm>
#include <array>
#include <span>

namespace {

using namespace vivalab;

void requireDisplay() {
#ifdef Q_OS_LINUX
    // Qt would abort, with a message about plugins.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw cli::CommandError(cli::Failure, "there is no display to open the window on; 'vivalab --help' lists the "
                                              "commands that need none");
    }
#endif
}

int openWindow(const cli::Invocation& invocation) {
    study::Workspace workspace({{deck::bundledDecks}, invocation.values("deck"), evidence::loadCheckedLibrary},
                               invocation.dataFolder());
    QObject::connect(&workspace, &study::Workspace::becameReady,
                     [&workspace] { cli::printDiagnostics(workspace.library().diagnostics); });
    ui::MainWindow window(workspace);
    if (invocation.has("card")) {
        workspace.waitUntilReady(std::chrono::hours(1));
        window.practise(study::sessionOfCards(invocation.selectedCards(workspace.library())));
    } else {
        // Long enough to spare a small library a flash of "Loading".
        workspace.waitUntilReady(std::chrono::milliseconds(150));
    }
    window.show();
    window.activateWindow(); // Without a window manager nothing else would, and shortcuts need it.
    render::preloadMath();
    return QApplication::exec();
}

QStringList argumentsOf(std::span<char*> given) {
    QStringList arguments;
    for (const char* argument : given) {
        arguments << QString::fromLocal8Bit(argument);
        // Qt would read or write a file of another name.
        if (arguments.size() > 1 && arguments.last().toLocal8Bit() != argument) {
            throw cli::CommandError(cli::Failure,
                                    QString("'%1' is not UTF-8; use a name that is").arg(arguments.last()));
        }
    }
    return arguments;
}

int run(const QStringList& arguments, char* programName) {
    const cli::Invocation invocation(arguments);
    QCoreApplication::setApplicationName("vivalab");
    QGuiApplication::setDesktopFileName("vivalab"); // Wayland takes a window's icon from its desktop entry.
    // The arguments are ours alone: Qt must not act on any of them.
    int argumentCount = 1;
    std::unique_ptr<QCoreApplication> application;
    if (invocation.has("plot") || invocation.command() == "export") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(argumentCount, &programName);
    } else if (!invocation.command().isEmpty()) {
        // Qt loads its plugins, runs JavaScript and waits for a process only for an application.
        application = std::make_unique<QCoreApplication>(argumentCount, &programName);
    }
    if (const auto exitCode = cli::runCommand(invocation)) {
        cli::finishOutput();
        return *exitCode;
    }
    requireDisplay();
    application = std::make_unique<QApplication>(argumentCount, &programName);
    return openWindow(invocation);
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argumentsOf(std::span(argv, argc)), argv[0]);
    } catch (const cli::CommandError& error) {
        cli::printMessage(QString("vivalab: error: %1").arg(error.what()));
        if (error.code == cli::WrongUsage) {
            cli::printMessage("Try 'vivalab --help'.");
        }
        return error.code;
    } catch (const std::exception& error) {
        cli::printMessage(QString("vivalab: error: %1").arg(error.what()));
        return cli::Failure;
    }
}
