<!-- Handles the file commands on every screen. -->
