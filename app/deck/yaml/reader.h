#pragma once

#include "app/deck/report.h"
#include "app/deck/yaml/node.h"

#include <functional>
#include <optional>

namespace vivalab::deck::yaml {

/// Reads a file of one document. An empty file gives a null node, and a faulty one nothing.
std::optional<Node> readDocument(const QString& path, Report& report);

/// Visits each document of a file or, where a document is a list, each of its items. Empty ones are skipped, and so are
/// faulty ones, after a report.
void readItems(const QString& path, Report& report, const std::function<void(const Node&)>& visit);

/// The same for a text that has been decoded already.
void parseItems(const QByteArray& text, const QString& path, Report& report,
                const std::function<void(const Node&)>& visit);

} // namespace vivalab::deck::yaml
