from refrega.web import banner
from refrega.web.hosting import Hosting
from refrega.web.network import lan_addresses, ranked


def test_the_home_network_comes_before_tunnels_and_containers():
    adapters = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "10.0.0.5"), ("wlan0", "192.168.1.20")]
    assert ranked(adapters) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_a_server_on_loopback_has_no_address_for_phones():
    assert lan_addresses("127.0.0.1") == []


def test_the_terminal_shows_the_gm_link_and_the_join_link_with_its_qr_code(capsys, tmp_path):
    banner.show_links(Hosting("192.168.1.20", 5150), "a key/", tmp_path)
    shown = capsys.readouterr().out
    assert "http://192.168.1.20:5150/gm?key=a%20key%2F" in shown
    assert "http://192.168.1.20:5150/join" in shown
    assert "█" in shown
