#pragma once

#include <QByteArrayView>
#include <QString>

class QProcess;

// The few things that neither Qt nor the standard library can ask of the operating system.
namespace vivalab {

/// The bytes that this process could use without swapping, within any container's limit.
double availableMemory();

/// Gives back the pages of a mapped file, which are read again if they are needed.
void releasePages(QByteArrayView mapped);

/// Returns once a file's bytes, or a folder's names, would outlast a power cut. On false, errno has the cause.
[[nodiscard]] bool syncToDisk(const QString& path);

/// This thread, and those that it starts, let the window win whenever every core is busy.
void yieldToWindow();

bool standardErrorIsTerminal();

/// The process will lead a group of its own, so that killGroup() also ends whatever it has started.
void leadOwnGroup(QProcess& process);
void killGroup(qint64 leader);

} // namespace vivalab
