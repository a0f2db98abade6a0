"""The app's invitations to a table: a link and a QR code for each person."""
