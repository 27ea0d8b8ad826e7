#pragma once

#include "app/deck/yaml/decoding.h"
#include "app/deck/yaml/simple_reader.h"
#include "app/deck/yaml/tree_builder.h"
#include "tests/deck/loading.h"

#include <algorithm>

// Holds the simple reader to what yaml-cpp makes of the same text.
namespace vivalab::deck::yaml {

inline QString dump(const Location& where) {
    return where.file + ":" + QString::number(where.line) + ":" + QString::number(where.column);
}

inline QString dump(const Node& node) {
    QString text = dump(node.where) + " kind " + QString::number(int(node.kind)) + " style " +
                   QString::number(node.style) + " <" + node.text + ">(\n";
    for (const Node& item : node.items) {
        text += dump(item);
    }
    for (const Entry& entry : node.entries) {
        text += dump(entry.where) + (entry.merged ? " merged <" : " key <") + entry.key + "> " + dump(entry.value);
    }
    return text + ")\n";
}

/// The place of the list around a block item means nothing, and is never used.
inline QString dump(const Piece& piece, Node root) {
    root.where = piece.kind == Piece::Kind::Document ? root.where : Location();
    return dump(root);
}

/// Reads files both ways, and keeps the first disagreement.
struct Comparison {
    void add(const QByteArray& bytes) {
        Report decoding;
        const QByteArray text = readText(folder.write("cards.yaml", bytes), decoding).value_or("");
        for (const Piece& piece : cutIntoPieces({text.constData(), size_t(text.size())}, Cut::Items)) {
            const std::optional<Node> simple = readSimple(piece, "file");
            ++(simple ? taken : declined);
            if (simple && difference.isEmpty()) {
                compare(piece, dump(piece, *simple));
            }
        }
    }

    void compare(const Piece& piece, const QString& simple) {
        FileState file{"file", piece.text};
        Report report;
        QString full = dump(piece, buildTree(piece, file, report).value_or(Node()));
        for (const Diagnostic& diagnostic : report.diagnostics()) {
            full.prepend(formatDiagnostic(diagnostic) + "\n");
        }
        if (simple != full) {
            const qsizetype at = std::ranges::mismatch(simple, full).in1 - simple.begin();
            difference = "simple: " + simple.mid(at - 60, 200) + "\nyaml-cpp: " + full.mid(at - 60, 200) + "\nin:\n" +
                         QString::fromUtf8(piece.text.data(), qsizetype(piece.text.size()));
        }
    }

    test::Folder folder;
    int taken = 0;
    int declined = 0;
    QString difference;
};

} // namespace vivalab::deck::yaml
